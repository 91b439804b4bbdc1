// A case is found by its name, or by the words of the bug that it is under.
const wordsOf = bug => bug ? bug.firstChild.textContent.toLowerCase() : '';
const rows = all('[data-name]').map(row => [row, `${row.dataset.name} ${wordsOf(row.closest('.bug'))}`]);
keepFiltered(({words, status}, matches) => {
    let count = 0;
    for (const [row, text] of rows) {
        const hide = !matches(text) || (status !== '' && row.dataset.status !== status);
        if (row.hidden !== hide)
            row.hidden = hide;
        count += !hide && row.tagName === 'LI';
    }
    for (const part of all('.bug, section'))
        part.hidden = Boolean(words || status) && !part.querySelector('[data-name]:not([hidden])');
    const counted = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;
    return `${counted(all('[data-bug]:not([hidden])').length, 'bug')}, ${counted(count, 'case')}`;
});
for (const link of all('#grid a'))
    link.addEventListener('click', () => setTimeout(() => scrollTo(0, 0)));
for (const box of all('[data-shaders]'))
    box.addEventListener('toggle', () => {
        const source = document.getElementById(box.dataset.shaders);
        box.lastElementChild.textContent = source.textContent;
    });

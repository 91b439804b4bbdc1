// It only hides and shows, and copies text as text. The page reads well without it.
const all = selector => [...document.querySelectorAll(selector)];
const [nameBox, statusBox, shown] = all('#name, #status, #shown');
const rows = all('[data-name]'), sections = all('.group, section');
function filter()
{
    const words = nameBox.value.toLowerCase().split(/[\s*]+/), status = statusBox.value;
    let count = 0;
    for (const row of rows) {
        const hide =
            !words.every(word => row.dataset.name.includes(word)) || (status !== '' && row.dataset.status !== status);
        if (row.hidden !== hide)
            row.hidden = hide;
        if (!hide && row.tagName === 'LI')
            count++;
    }
    for (const section of sections)
        section.hidden = !section.querySelector('[data-name]:not([hidden])');
    shown.textContent = count + (count === 1 ? ' case' : ' cases');
}
nameBox.addEventListener('input', filter);
statusBox.addEventListener('change', filter);
for (const link of all('[data-filter]'))
    link.addEventListener('click', () => {
        nameBox.value = link.dataset.filter;
        filter();
    });
for (const box of all('[data-shaders]'))
    box.addEventListener('toggle', () => {
        const source = document.getElementById(box.dataset.shaders);
        box.lastElementChild.textContent = source.textContent;
    });
filter();

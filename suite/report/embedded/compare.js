const bugs = all('.bug').map(row => {
    const cells = [...row.querySelector('.cells').children ], has = cells.map(cell => cell.className === 'bad');
    return {
        row,
        has,
        runs : has.filter(Boolean).length,
        passes : cells.some(cell => cell.className === 'good'),
        title : row.querySelector('span').textContent,
        text : row.textContent.toLowerCase(),
    };
});
const shows = {
    '' : () => true,
    every : bug => bug.runs === bug.has.length,
    unpassed : bug => !bug.passes,
    only : (bug, run) => bug.runs === 1 && bug.has[run - 1],
    in : (bug, run) => bug.has[run - 1],
};
const orders = {
    '' : () => 0,
    cases : (a, b) => b.row.dataset.cases - a.row.dataset.cases,
    title : (a, b) => a.title.localeCompare(b.title),
};
keepFiltered(({show, order}, matches) => {
    const [kind, run] = show.split('-');
    for (const bug of bugs)
        bug.row.hidden = !matches(bug.text) || !shows[kind](bug, run);
    document.querySelector('section').append(...[...bugs].sort(orders[order]).map(bug => bug.row));
    return `${all('.bug:not([hidden])').length} of ${bugs.length} rows`;
});

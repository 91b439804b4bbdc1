// The scripts of the reports only hide, show and move. The pages read well without them.
const all = selector => [...document.querySelectorAll(selector)];

// What is chosen lives in the address, so Back, a reload and a link all bring it back. `apply` gets
// the value of each box, and a test of whether a text has all the words that were typed.
function keepFiltered(apply)
{
    const boxes = all('#filter [name]');
    const update = () => {
        const chosen = Object.fromEntries(boxes.map(box => [box.name, box.value]));
        const words = chosen.words.toLowerCase().split(/[\s*]+/);
        document.querySelector('#shown').textContent = apply(chosen, text => words.every(word => text.includes(word)));
    };
    const recall = () => {
        const kept = new URLSearchParams(location.hash.slice(1));
        for (const box of boxes)
            box.value = kept.get(box.name) ?? '';
        update();
    };
    for (const box of boxes)
        box.addEventListener('input', () => {
            update();
            const kept = new URLSearchParams(boxes.filter(box => box.value).map(box => [box.name, box.value]));
            history.replaceState(null, '', `#${kept}`);
        });
    addEventListener('hashchange', recall);
    recall();
}

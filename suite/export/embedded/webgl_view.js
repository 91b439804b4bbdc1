
// What the page shows. Text from cases and drivers is only ever added as text.
const find = selector => document.querySelector(selector);
const classes = {
    Pass : 'passed',
    Skip : 'skipped',
    Fail : 'failed',
    Crash : 'failed'
};

function element(tag, className, ...children)
{
    const made = Object.assign(document.createElement(tag), {className});
    made.append(...children);
    return made;
}

function describeProbe(trial, probe)
{
    const [scale, ...components] = trial.test.legal[trial.test.probes[probe]], pixel = trial.pixel(probe);
    const result = byte => Math.round(100 * (byte - ZERO_BYTE) / scale) / 100;
    const list = parts => parts.length > 1 ? `(${parts.join(', ')})` : parts[0];
    // A range reaches one byte beyond the results that it stands for.
    const range = (low, high) =>
        high - low < 4 ? result((low + high) / 2) : `${result(low + 1)} to ${result(high - 1)}`;
    const expected =
        components.map(ends => ends.flatMap((low, i) => i % 2 ? [] : range(low, ends[i + 1])).join(' or '));
    const drawn = pixel.some(byte => byte !== UNDRAWN_BYTE);
    const observed = drawn ? list(components.map((_, c) => result(pixel[c]))) : 'nothing drawn';
    return `probe ${probe + 1}: expected ${list(expected)}, observed ${observed}\n${trial.test.workings[probe] || ''}`;
}

// A pixel for each probe.
function figure(trial, caption, colourOf)
{
    const count = trial.test.probes.length, width = Math.min(count, GRID_SIZE), height = Math.ceil(count / width);
    const canvas = Object.assign(element('canvas', ''), {width, height}), image = new ImageData(width, height);
    for (let probe = 0; probe < count; probe++) {
        const [scale, first] = trial.test.legal[trial.test.probes[probe]];
        const grey = byte => Array(3).fill(255 * (byte - ZERO_BYTE) / scale);
        const colour = first ? colourOf(probe, grey, first) : [ 70, 110, 200 ];
        image.data.set([...colour, 255 ], 4 * ((height - 1 - Math.floor(probe / width)) * width + probe % width));
    }
    canvas.getContext('2d').putImageData(image, 0, 0);
    return element('figure', '', canvas, element('figcaption', '', caption));
}

function figures(trial)
{
    if (trial.test.probes.length <= Object.keys(trial.test.workings).length)
        return [];
    return [
        figure(trial, 'expected', (probe, grey, ends) => grey((ends[0] + ends[ends.length - 1]) / 2)),
        figure(trial, 'observed', (probe, grey) => grey(trial.pixel(probe)[0])),
        figure(trial, 'wrong, in red', probe => trial.isRight(probe) ? [ 200, 200, 200 ] : [ 220, 30, 30 ]),
    ];
}

// With `everything`, what is right is listed too.
function describeTrial(trial, everything)
{
    const {test, wrongProbes} = trial, parts = [];
    const add = (right, text) => parts.push(element('pre', right ? '' : 'wrong', text));
    if (trial.problem)
        add(trial.status === 'Skip', trial.problem);
    for (const check of trial.checks.filter(check => everything || !check.right))
        add(check.right, check.text);
    if (!trial.problem && test.probes.length) {
        for (const probe of new Set([...wrongProbes.slice(0, 3), ...Object.keys(test.workings).map(Number) ]))
            add(trial.isRight(probe), describeProbe(trial, probe));
        parts.push(element('p', '', `${wrongProbes.length} of ${test.probes.length} probes are wrong.`),
                   ...figures(trial));
    }
    return [...parts, element('p', 'quiet', `${test.claim} (${test.spec})`) ];
}

function showRenderer(context)
{
    find('#renderer').textContent = context.gl ? context.renderer : 'This browser gives no WebGL 2 context.';
}

function showVerdict(status, text)
{
    Object.assign(find('#totals'), {className : classes[status], textContent : text});
    document.title = {passed : 'PASS', failed : 'FAIL', skipped : 'SKIP'}[classes[status]];
}

function showOne(test)
{
    const context = new Context(), trial = new Trial(context, test).run();
    showRenderer(context);
    find('#results').append(...describeTrial(trial, true));
    showVerdict(trial.status, trial.status.toUpperCase());
}

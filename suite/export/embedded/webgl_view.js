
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

// The number of cases tells --compare whether the page got to its end.
function saveResults(rows, renderer)
{
    const header = `# renderer: WebGL 2 on ${renderer}`.replace(/\s/g, ' ') + `\n# cases: ${find('progress').max}\n`;
    const text = header + [...rows ].sort().join('');
    const href = URL.createObjectURL(new Blob([ text ], {type : 'text/csv'}));
    Object.assign(element('a', ''), {href, download : 'results.csv'}).click();
}

// The details of a failure are made when it is opened: a broken driver has hundreds.
function failureRow(trial)
{
    const row =
        element('details', '', element('summary', '', element('b', 'failed', trial.status), ' ', trial.test.name));
    row.addEventListener('toggle', () => row.append(...describeTrial(trial, false)), {once : true});
    return row;
}

const LOSS_ROW = 'run.context,Crash,0.000\n';

async function showAll(tests)
{
    const lists = {
        failed : element('div', 'group'),
        skipped : element('ul', ''),
        passed : element('ul', ''),
    };
    const counts = {passed : 0, failed : 0, skipped : 0}, rows = [];
    const totals = () => `${counts.passed} passed, ${counts.failed} failed, ${counts.skipped} skipped`;
    const folded = name => element('details', '', element('summary', '', `The cases that ${name}`), lists[name]);
    let context = new Context(), painted = 0, done = 0, last = 'the start';
    const renderer = context.renderer;
    showRenderer(context);
    find('#results').append(lists.failed, folded('skipped'), folded('passed'));
    find('#save').addEventListener('click', () => saveResults(rows, renderer));

    for (const test of tests) {
        // No case can be blamed for this, but the run is not sound.
        if (context.gl && context.gl.isContextLost()) {
            if (!rows.includes(LOSS_ROW)) {
                rows.push(LOSS_ROW);
                counts.failed++;
            }
            lists.failed.append(element('pre', 'wrong', `The browser lost the context after ${last}.`));
            context = new Context();
        }
        if (!context.gl && renderer) {
            showVerdict('Crash', `${totals()}, and then the browser gave no new context`);
            return;
        }
        const trial = new Trial(context, test).run(), kind = classes[trial.status];
        counts[kind]++;
        last = test.name;
        rows.push(`${test.name},${trial.status},${trial.seconds.toFixed(3)}\n`);
        lists[kind].append(kind === 'failed' ? failureRow(trial)
                                             : element('li', '', `${test.name} ${trial.problem || ''}`));
        // A case that stopped half-way has left state behind, and an extension stays on for good.
        if (context.gl && (kind === 'failed' || test.extensions.length || context.programs.size > 200)) {
            context.close();
            context = new Context();
        }
        done++;
        if (performance.now() - painted > 100) {
            find('progress').value = done;
            find('#totals').textContent = `${totals()}, of ${find('progress').max}`;
            await new Promise(resolve => setTimeout(resolve));
            painted = performance.now();
        }
    }
    find('progress').hidden = true;
    if (counts.failed)
        lists.failed.firstChild.open = true;
    showVerdict(counts.failed ? 'Fail' : counts.passed ? 'Pass' : 'Skip', totals());
}


// The page of many cases: runs them, and files each failure under a known bug or under its claim.
const counted = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;

class Findings
{
    constructor(knownBugs)
    {
        Object.assign(this, {knownBugs, failures : new Map(), groups : new Map()});
    }

    // The first of a bug's scenes decides: it must fail as the register says, and a plain lookup otherwise.
    shows(bug)
    {
        const [own, plain] = [ bug.scenes[0], PLAIN_CASE ].map(name => this.failures.get(name)?.trial.symptom);
        return bug.symptoms.includes(own) && own !== plain;
    }

    bugs()
    {
        const shown = this.knownBugs.filter(bug => this.shows(bug));
        return shown.filter(bug => !shown.some(other => bug.maskedBy.includes(other.name)));
    }

    // `remark` stays in sight while the group is closed.
    group(list, title, remark, note)
    {
        const key = [ list, title, remark ].join();
        if (!this.groups.has(key)) {
            const summary = element('summary', '', title, ' ', element('small', 'failed'),
                                    element('small', 'quiet remark', remark));
            this.groups.set(key, element('details', 'bug', summary, element('p', 'quiet', note)));
            find(list).append(this.groups.get(key));
        }
        return this.groups.get(key);
    }

    groupOf({test, symptom}, bug)
    {
        return bug ? this.group('#bugs', `${bug.name}: ${bug.title}`, bug.workaround && `Way round: ${bug.workaround}`,
                                bug.rule)
                   : this.group('#others', test.claim, symptom, test.spec);
    }

    // The details of a failure are made when it is opened: a broken driver has hundreds.
    add(trial)
    {
        const {test, status} = trial, isOfBug = bug => bug.scenes.includes(test.name);
        const row = element('details', 'case', element('summary', '', element('b', 'failed', status), ' ', test.name));
        row.addEventListener('toggle', () => row.append(...describeTrial(trial, false), ...nextSteps(trial)),
                             {once : true});
        this.failures.set(test.name, {trial, row});
        const bugs = this.bugs();
        for (const failure of this.knownBugs.some(isOfBug) ? this.failures.values()
                                                           : [ this.failures.get(test.name) ]) {
            failure.bug = bugs.find(bug => bug.scenes.includes(failure.trial.test.name));
            this.groupOf(failure.trial, failure.bug).append(failure.row);
        }
        for (const group of this.groups.values()) {
            const count = group.childElementCount - 2;
            group.hidden = !count;
            group.querySelector('.failed').textContent = counted(count, 'case');
        }
        find('#others').hidden = !find('#others .bug:not([hidden])');
        this.showCount();
    }

    showCount()
    {
        find('#count').textContent =
            this.knownBugs.length
                ? `Known bugs: ${this.bugs().length} of the ${this.knownBugs.length} that this page tries`
                : '';
    }
}

function nextSteps({test, sources})
{
    const command = `shadow-cts --repro ${test.name} --format webgl >bug.html`;
    const shaders = [...new Set(sources.flatMap(source => [source.vertex, source.fragment])) ];
    return [
        element('pre', '', `For a page of this case alone, with its working, to send to a vendor:\n${command}`),
        element('details', '', element('summary', '', 'shaders'), ...shaders.map(text => element('pre', '', text))),
    ];
}

// The number of cases tells --compare whether the page got to its end.
function saveResults(rows, renderer, findings)
{
    const comment = text => `# ${text}`.replace(/\s/g, ' ') + '\n';
    const rowsOf =
        bug => [...rows].filter(([ name ]) => findings.failures.get(name)?.bug === bug).map(([, row ]) => row).sort();
    const lines = [
        comment(`renderer: WebGL 2 on ${renderer}; ${navigator.userAgent}`),
        comment(`cases: ${find('progress').max}`),
        ...rowsOf(undefined),
        ...findings.bugs().flatMap(bug => [comment(`known-bug: ${bug.name},${bug.title}`), ...rowsOf(bug)]),
    ];
    const href = URL.createObjectURL(new Blob(lines, {type : 'text/csv'}));
    Object.assign(element('a', ''), {href, download : 'results.csv'}).click();
}

async function showAll(tests, knownBugs)
{
    const lists = {skipped : element('ul', ''), passed : element('ul', '')};
    const counts = {passed : 0, failed : 0, skipped : 0}, rows = new Map(), findings = new Findings(knownBugs);
    const totals = () => `${counts.passed} passed, ${counts.failed} failed, ${counts.skipped} skipped`;
    const folded = name => element('details', '', element('summary', '', `The cases that ${name}`), lists[name]);
    let context = new Context(), painted = 0, done = 0, last = 'the start';
    const renderer = context.renderer;
    showRenderer(context);
    find('#results').append(folded('skipped'), folded('passed'));
    findings.showCount();
    find('#save').addEventListener('click', () => saveResults(rows, renderer, findings));

    for (const test of tests) {
        // No case can be blamed for this, but the run is not sound.
        if (context.gl && context.gl.isContextLost()) {
            counts.failed += !rows.has('run.context');
            rows.set('run.context', 'run.context,Crash,0.000\n');
            find('#results').prepend(element('pre', 'wrong', `The browser lost the context after ${last}.`));
            context = new Context();
        }
        if (!context.gl && renderer) {
            showVerdict('Crash', `${totals()}, and then the browser gave no new context`);
            return;
        }
        const trial = new Trial(context, test).run(), kind = classes[trial.status];
        counts[kind]++;
        last = test.name;
        rows.set(test.name, `${test.name},${trial.status},${trial.seconds.toFixed(3)}\n`);
        if (kind === 'failed')
            findings.add(trial);
        else
            lists[kind].append(element('li', '', `${test.name} ${trial.problem || ''}`));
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
    showVerdict(counts.failed ? 'Fail' : counts.passed ? 'Pass' : 'Skip', totals());
}

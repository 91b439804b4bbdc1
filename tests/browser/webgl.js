// For the page of --write-webgl. `given` is the baseline of ANGLE.
conclude(async checks => {
  let saved;
  URL.createObjectURL = blob => (saved = blob, '#');
  HTMLAnchorElement.prototype.click = () => {};
  find('#save').click();
  const lines = (await saved.text()).trim().split('\n'), [renderer, count] = lines;
  const rows = lines.filter(line => line[0] !== '#').map(row => row.split(','));
  checks['the file names the browser'] = /SwiftShader.*Chrome\/\d/.test(renderer);
  checks['the file says how many cases there are'] = count === `# cases: ${rows.length}`;
  const listed = new Map(given.split('\n').map(line => line.split(/[, ]/, 2)));
  for (const [name, status] of rows.filter(([name, status]) => status !== (listed.get(name) || 'Pass')))
    checks[`${name} is no ${status}`] = false;

  checks['every case has run'] = rows.length > 500 && rows.length === find('progress').max;
  checks['the title says that some fail'] = document.title === 'FAIL';
  checks['the renderer is named'] = find('#renderer').textContent.includes('SwiftShader');

  const groups = list => [...find(list).querySelectorAll('.bug:not([hidden])')], bugs = groups('#bugs');
  checks['it leads with the known bugs'] = bugs.length > 0 && find('#count').textContent.startsWith(`Known bugs: ${bugs.length} of`);
  checks['the commonest is among them'] = bugs.some(bug => bug.textContent.startsWith('d24_reference_unclamped: '));
  checks['the file names them'] = lines.filter(line => line.startsWith('# known-bug:')).length === bugs.length;
  checks['with a way round'] = bugs.some(bug => /^Way round: ./.test(bug.querySelector('.remark').textContent));
  const failures = rows.filter(([, status]) => status === 'Fail').length;
  checks['each failure is in one of a few groups'] =
    document.querySelectorAll('.bug > .case').length === failures && groups('#others').length < failures / 3;
  const first = find('#others .bug:not([hidden]) .case');
  first.open = true;
  await new Promise(resolve => first.addEventListener('toggle', resolve));
  checks['a failure has enough to act on'] = /expected .*, observed[^]*--repro [^]*Shadow/.test(first.textContent);
  await checkOnAPhone(checks);
});

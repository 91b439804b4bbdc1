// For the page of --write-webgl. `given` is the baseline of ANGLE.
conclude(async checks => {
  let saved;
  URL.createObjectURL = blob => (saved = blob, '#');
  HTMLAnchorElement.prototype.click = () => {};
  find('#save').click();
  const [, count, ...rows] = (await saved.text()).trim().split('\n').map(row => row.split(','));
  checks['the file says how many cases there are'] = count[0] === `# cases: ${rows.length}`;
  const listed = new Map(given.split('\n').map(line => line.split(/[, ]/, 2)));
  for (const [name, status] of rows.filter(([name, status]) => status !== (listed.get(name) || 'Pass')))
    checks[`${name} is no ${status}`] = false;

  checks['every case has run'] = rows.length > 500 && rows.length === find('progress').max;
  checks['the title says that some fail'] = document.title === 'FAIL';
  checks['the renderer is named'] = find('#renderer').textContent.includes('SwiftShader');
  const first = find('#results details');
  while (!first.querySelector('pre')) await new Promise(resolve => setTimeout(resolve, 1));
  checks['a failure comes first'] = /expected .*, observed/.test(first.textContent);
  checks['it fits on a phone'] = await fitsOnAPhone();
});

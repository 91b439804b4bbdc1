// For the page of --compare on the real drivers. `given` has a line RUN/results.csv:CASE for each failure.
conclude(async checks => {
  const runs = all('.heading b').map(label => label.textContent), failing = new Set(given.split('\n'));
  const cellsOf = row => [...row.querySelector('.cells').children];
  const casesOf = bug => [...bug.querySelectorAll('.case > :first-child')].map(name => name.textContent);
  const fails = (bug, run) => casesOf(bug).some(name => failing.has(`${runs[run]}/results.csv:${name}`));
  const shown = () => all('.bug').filter(bug => bug.checkVisibility());
  const runsOf = bug => runs.filter((_, run) => cellsOf(bug)[run].className === 'bad');
  const every = shown(), showsJust = test => shown().length === every.filter(test).length && shown().every(test);

  checks['each run has a column'] = runs.length === 8 && all('.cells').every(row => row.children.length === 8);
  checks['a cell tells of failures just where its driver has some'] = every.length > 20 &&
    every.every(bug => cellsOf(bug).every((cell, run) => cell.textContent === '\u2717' || fails(bug, run) === /\d/.test(cell.textContent)));
  checks['every failure is in a row'] =
    new Set(every.flatMap(casesOf)).size === new Set([...failing].map(line => line.split(':')[1])).size;

  choose('show', all('option').find(option => option.text === 'only in angle').value);
  checks['it tells what fails only on ANGLE'] = shown().length > 0 && showsJust(bug => `${runsOf(bug)}` === 'angle');
  await navigate(() => location.hash = 'show=every');
  checks['and what fails everywhere'] = showsJust(bug => runsOf(bug).length === 8);
  await navigate(() => history.back());
  checks['Back brings the filter back'] = showsJust(bug => `${runsOf(bug)}` === 'angle');
  choose('show', 'unpassed');
  checks['and what passes nowhere'] = showsJust(bug => !bug.querySelector('summary .good'));
  choose('show', '');
  choose('words', casesOf(every[0])[0].toUpperCase());
  checks['a case finds its bug'] = shown().includes(every[0]) && shown().length < every.length / 2;
  choose('words', '');
  choose('order', 'cases');
  checks['it sorts'] = shown().map(bug => casesOf(bug).length).every((count, i, counts) => !i || count <= counts[i - 1]);

  const bug = every.find(bug => bug.querySelector('img')), picture = bug.querySelector('img');
  checks['a bug starts closed'] = !picture.checkVisibility();
  bug.querySelector('summary').click();
  checks['it opens to cases'] = bug.querySelector('.case').checkVisibility() && picture.checkVisibility();
  checks['pictures decode'] = all('img').every(image => image.naturalWidth > 0);
  await checkOnAPhone(checks);
});

// For the report of a real driver with one more bug. `given` is what its console says of the number of bugs.
conclude(async checks => {
  const states = all('[data-bug] > summary > b').map(state => state.textContent);
  const count = state => states.filter(own => own === state).length, line = all('#count')[0].textContent;
  checks['it counts the bugs as the console does'] = line === given;
  checks['it lists as many'] = states.length > 3 && line.startsWith(`Bugs: ${count('known')} known, ${count('new')} new`);
  checks['new ones come first'] = count('new') > 0 && states.lastIndexOf('new') === count('new') - 1;
  checks['the list is on the first screen'] = all('.bug')[0].getBoundingClientRect().bottom < innerHeight;
  checks['the rerun line chooses the driver'] = /rerun: .*GALLIUM_DRIVER=softpipe /.test(all('.case pre')[0].textContent);
  const last = all('[data-bug]:has([data-name])').at(-1);
  choose('words', last.querySelector('small').textContent.split(' ')[0]);
  checks['its name finds a bug'] = !last.hidden && all('.bug:not([hidden])').length < states.length / 2;
  choose('words', '');
  await checkOnAPhone(checks);
});

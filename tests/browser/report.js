// For the report of a run in which thousands of cases fail, on a driver with hostile strings.
conclude(async checks => {
  const find = selector => document.querySelector(selector);
  const visible = selector => [...document.querySelectorAll(selector)].filter(row => !row.closest('[hidden]'));
  const [passed, failed, skipped] = find('#totals').textContent.match(/\d+/g).map(Number);

  checks['every case is listed'] = visible('li').length === passed + failed + skipped;
  checks['driver text is text'] =
    find('h1').textContent.includes('<img src=x') && !find('h1 img') && document.scripts.length === 2;
  checks['pictures decode'] = document.images.length > 100 && [...document.images].every(i => i.naturalWidth > 0);

  // A list item is numbered anew for each one that is hidden before it, which freezes the page.
  checks['rows are cheap to hide'] = getComputedStyle(find('li')).display === 'block';
  choose('status', 'failed');
  checks['the status filter works'] = visible('li').length === failed &&
    new Set(visible('.case').map(row => row.dataset.name)).size === failed;
  choose('words', 'ES3.function.le');
  checks['the name filter works'] = visible('li').length === 2 && find('#shown').textContent.endsWith(', 2 cases');

  const shaders = visible('[data-shaders]')[0];
  shaders.open = true;
  await new Promise(resolve => shaders.addEventListener('toggle', resolve));
  checks['shaders open'] = shaders.textContent.includes('sampler2DShadow');

  await navigate(() => find('[href="#words=gather.core."]').click());
  checks['the grid filters'] =
    visible('li').length > 0 && visible('li').every(row => row.dataset.name.startsWith('gather.core.'));
  await navigate(() => history.back());
  checks['after Back the filter and the rows agree'] =
    find('[name=words]').value === 'ES3.function.le' && find('[name=status]').value === 'failed' && visible('li').length === 2;
});

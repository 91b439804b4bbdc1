// For the report of a run in which thousands of cases fail, on a driver with hostile strings.
conclude(async checks => {
  const find = selector => document.querySelector(selector);
  const visible = selector => [...document.querySelectorAll(selector)].filter(row => !row.closest('[hidden]'));
  const choose = (box, value, event) => {
    find(box).value = value;
    find(box).dispatchEvent(new Event(event));
  };
  const [passed, failed, skipped] = find('#totals').textContent.match(/\d+/g).map(Number);

  checks['every case is listed'] = visible('li').length === passed + failed + skipped;
  checks['driver text is text'] =
    find('h1').textContent.includes('<img src=x') && !find('h1 img') && document.scripts.length === 2;
  checks['pictures decode'] = document.images.length > 100 && [...document.images].every(i => i.naturalWidth > 0);

  choose('#status', 'failed', 'change');
  checks['the status filter works'] = visible('li').length === failed && visible('.group > details').length === failed;
  choose('#name', 'ES3.function.le', 'input');
  checks['the name filter works'] = visible('li').length === 2 && find('#shown').textContent === '2 cases';

  const shaders = visible('[data-shaders]')[0];
  shaders.open = true;
  await new Promise(resolve => shaders.addEventListener('toggle', resolve));
  checks['shaders open'] = shaders.textContent.includes('sampler2DShadow');

  choose('#status', '', 'change');
  find('[data-filter="gather.core."]').click();
  checks['the grid filters'] =
    visible('li').length > 0 && visible('li').every(row => row.dataset.name.startsWith('gather.core.'));
});

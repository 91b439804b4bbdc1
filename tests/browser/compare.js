// For the page of --compare. `given` is the number of runs, of which one has hostile strings.
conclude(async checks => {
  const all = selector => [...document.querySelectorAll(selector)];
  checks['each run has a column'] =
    all('.bug').length > 3 && all('.cells').every(row => row.children.length === Number(given));
  checks['driver text is text'] = document.body.textContent.includes('<img src=x') && !all('[src=x]').length;

  const bug = all('.bug').find(bug => bug.querySelector('img')), picture = bug.querySelector('img');
  checks['a bug starts closed'] = !picture.checkVisibility();
  bug.querySelector('summary').click();
  checks['it opens to cases and pictures'] = picture.checkVisibility() && bug.querySelector('.case').checkVisibility();
  checks['pictures decode'] = all('img').every(image => image.naturalWidth > 0);
  all('details').forEach(details => details.open = true);
  checks['it fits on a phone'] = await fitsOnAPhone();
});

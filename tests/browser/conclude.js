// scripts/test-browser adds this and one other file to a page. Once the page is ready, `check` fills
// in what must be so, and the page is replaced by the verdict.
function conclude(check) {
  addEventListener('load', async () => {
    const checks = {};
    while (document.title === 'RUNNING') await new Promise(resolve => setTimeout(resolve, 1));
    checks['nothing is fetched'] = [...document.querySelectorAll('[src], link')].every(e => e.src?.startsWith('data:'));
    await check(checks).catch(error => checks[`no ${error}`] = false);
    const wrong = Object.keys(checks).filter(name => !checks[name]);
    const verdict = document.createElement('output');
    verdict.textContent = [...wrong.map(name => `not so: ${name}`),
      `${Object.keys(checks).length - wrong.length} passed, ${wrong.length} failed`].join(';');
    document.body.replaceChildren(verdict);
  });
}

// A window cannot be as narrow as a phone, but a frame can.
async function fitsOnAPhone() {
  const frame = document.createElement('iframe'), copy = document.documentElement.cloneNode(true);
  copy.querySelectorAll('script').forEach(script => script.remove());
  Object.assign(frame, {width: 360, srcdoc: '<!DOCTYPE html>' + copy.outerHTML});
  await new Promise(resolve => document.body.appendChild(frame).addEventListener('load', resolve));
  const page = frame.contentDocument.documentElement;
  return page.scrollWidth <= page.clientWidth;
}

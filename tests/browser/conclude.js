// scripts/test-browser adds this and one other file to a page. Once the page is ready, `check` fills
// in what must be so, and the page is replaced by the verdict.
function conclude(check) {
  addEventListener('load', async () => {
    const checks = {};
    await new Promise(resolve => setTimeout(resolve)); // until then, a new address replaces the old in the history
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

// Sets a box of the filter, as a user does.
function choose(name, value) {
  const box = document.querySelector(`#filter [name=${name}]`);
  box.value = value;
  box.dispatchEvent(new Event('input'));
}

// Does something that changes the address, and waits for the page to follow.
function navigate(action) {
  return new Promise(resolve => {
    addEventListener('hashchange', resolve, {once: true});
    action();
  });
}

// Of an element's text against all that is painted behind it, by WCAG 2's definition.
function contrastOf(element) {
  const channels = colour => colour.match(/[\d.]+/g).map(Number);
  const over = ([r, g, b, alpha = 1], behind) => [r, g, b].map((own, i) => own * alpha + behind[i] * (1 - alpha));
  const styleOf = element => element.ownerDocument.defaultView.getComputedStyle(element);
  const behind = element => element ? over(channels(styleOf(element).backgroundColor), behind(element.parentElement)) : [0, 0, 0];
  const linear = value => value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  const luminance = colour => [0.2126, 0.7152, 0.0722].reduce((sum, weight, i) => sum + weight * linear(colour[i] / 255), 0.05);
  const ratio = luminance(over(channels(styleOf(element).color), behind(element))) / luminance(behind(element));
  return Math.max(ratio, 1 / ratio);
}

// A window cannot be as narrow as a phone, or change its colour scheme, but a frame can.
async function checkOnAPhone(checks) {
  const copy = document.documentElement.cloneNode(true);
  copy.querySelectorAll('script, li:nth-child(n+50), .case:nth-of-type(n+9)').forEach(part => part.remove());
  copy.querySelectorAll('details').forEach(details => details.open = true);
  copy.style.background = 'Canvas';
  for (const scheme of ['light', 'dark']) {
    const frame = Object.assign(document.createElement('iframe'), {width: 360, srcdoc: '<!DOCTYPE html>' + copy.outerHTML});
    frame.style.colorScheme = scheme;
    await new Promise(resolve => document.body.appendChild(frame).addEventListener('load', resolve));
    const page = frame.contentDocument.documentElement;
    const kinds = new Map([...page.querySelectorAll('body *')].map(e => [[e.parentElement.className, e.tagName, e.className].join(), e]));
    checks[`the frame is ${scheme}`] = frame.contentWindow.matchMedia(`(prefers-color-scheme: ${scheme})`).matches;
    checks[`it fits on a ${scheme} phone`] = page.scrollWidth <= page.clientWidth;
    const faint = [...kinds.keys()].filter(kind => contrastOf(kinds.get(kind)) < 4.5);
    checks[`no ${scheme} text is faint ${faint}`] = !faint.length;
    frame.remove();
  }
}

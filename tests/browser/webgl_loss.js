// For a page of --write-webgl with one case, which is run again with the context lost in between.
conclude(async checks => {
  let saved, gl;
  URL.createObjectURL = blob => (saved = blob, '#');
  HTMLAnchorElement.prototype.click = () => {};
  const idle = (name, extensions) => ({name, extensions, probes: [], run: own => gl = own});
  checks['it passes with no loss'] = document.title === 'PASS';
  await showAll(function*() {
    yield idle('first', []);
    gl.getExtension('WEBGL_lose_context').loseContext();
    yield idle('second', ['WEBGL_lose_context']);
  }(), []);
  find('#save').click();
  const text = await saved.text();
  checks['the title says so'] = document.title === 'FAIL';
  checks['the page says when'] = find('#results').textContent.includes('lost the context after first');
  checks['the file has the loss'] = text.includes('run.context,Crash');
  checks['no case is blamed or skipped'] = text.includes('first,Pass') && text.includes('second,Pass');

  const failing = name => ({...idle(name, []), run: (_, trial) => trial.check(0, 1, 1, 'expected 1')});
  const bug = (name, symptom, maskedBy = []) => ({name, title: 'T', rule: 'R', workaround: '', scenes: [name], symptoms: [symptom], maskedBy});
  await showAll(['masked', 'mask', 'otherwise'].map(failing),
    [bug('masked', SYMPTOMS.answer, ['mask']), bug('mask', SYMPTOMS.answer), bug('otherwise', SYMPTOMS.build)]);
  checks['a bug is not named if another masks it, or its scene fails in another way'] =
    [...find('#bugs').querySelectorAll('.bug:not([hidden]) > summary')].map(row => row.firstChild.data).join() === 'mask: T';
  await showAll([PLAIN_CASE, 'any'].map(failing), [bug('any', SYMPTOMS.answer)]);
  checks['nor if a plain lookup fails alike'] = find('#count').textContent.startsWith('Known bugs: 0 of');
});

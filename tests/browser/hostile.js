// For the page of --compare on a driver with hostile strings.
conclude(async checks => {
  checks['driver text is text'] = document.body.textContent.includes('<img src=x') && !all('[src=x]').length;
  await checkOnAPhone(checks);
});

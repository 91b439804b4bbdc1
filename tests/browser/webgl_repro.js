// For a page of --format webgl. `given` is its title.
conclude(async checks => {
  checks[`the title is ${given}`] = document.title === given;
  if (given === 'SKIP') return;
  checks['expected stands against observed'] = /expected .*, observed/.test(find('#results').textContent);
  checks['the renderer is named'] = find('#renderer').textContent.includes('SwiftShader');
});

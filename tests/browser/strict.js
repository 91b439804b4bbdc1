// scripts/test-browser puts this before a page's own scripts. Chromium then refuses a shader that has
// been deleted, as Firefox does.
{
  const gl = WebGL2RenderingContext.prototype, {deleteShader, detachShader} = gl, deleted = new WeakSet();
  gl.deleteShader = function(shader) {
    deleted.add(shader);
    deleteShader.call(this, shader);
  };
  gl.detachShader = function(program, shader) {
    if (deleted.has(shader)) throw new Error('the shader has been deleted');
    detachShader.call(this, program, shader);
  };
}

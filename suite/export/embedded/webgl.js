// A case has run(gl, t), which makes its calls, and the results that the specification allows:
// probes[i] picks an entry of `legal`, which is a scale and then, for each component, the lowest and
// highest byte of each legal range. The shader writes ZERO_BYTE + scale * result.
'use strict';

const SYMPTOMS = {
    value : 'wrong values',
    answer : 'a wrong answer',
    build : 'does not build',
    error : 'a GL error',
    crash : 'loses the context',
};

class Failure extends Error
{
    constructor(message, symptom = SYMPTOMS.error)
    {
        super(message);
        this.symptom = symptom;
    }
}

// A context, and the frame that cases are drawn into.
class Context
{
    constructor()
    {
        const gl = this.gl = document.createElement('canvas').getContext('webgl2', {antialias : false, depth : false});
        if (!gl)
            return;
        const names = gl.getExtension('WEBGL_debug_renderer_info');
        this.renderer = gl.getParameter(names ? names.UNMASKED_RENDERER_WEBGL : gl.RENDERER);
        this.programs = new Map();
        this.framebuffer = gl.createFramebuffer();
        const colour = gl.createRenderbuffer();
        gl.bindRenderbuffer(gl.RENDERBUFFER, colour);
        gl.renderbufferStorage(gl.RENDERBUFFER, gl.RGBA8, FRAME_SIZE, FRAME_SIZE);
        gl.bindFramebuffer(gl.FRAMEBUFFER, this.framebuffer);
        gl.framebufferRenderbuffer(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.RENDERBUFFER, colour);
    }

    close()
    {
        const loser = this.gl && this.gl.getExtension('WEBGL_lose_context');
        if (loser)
            loser.loseContext();
    }
}

// One try of one case: the `t` that its calls use.
class Trial
{
    constructor(context, test)
    {
        Object.assign(this, {test, gl : context.gl, programs : context.programs, framebuffer : context.framebuffer});
        this.frame = new Uint8Array(FRAME_SIZE * FRAME_SIZE * 4);
        this.checks = [];
        this.sources = [];
        this.bytesRead = 0;
    }

    // The next of the case's arrays, which are stored column by column.
    array(Type, count, columns)
    {
        const start = this.bytesRead, rows = count / columns;
        this.bytesRead += count * Type.BYTES_PER_ELEMENT;
        const stored = new Type(this.test.arrays.buffer.slice(start, this.bytesRead));
        return stored.map((_, i) => stored[i % columns * rows + Math.floor(i / columns)]);
    }

    // Why the program does not build, or nothing if it does. Its shaders are left to the collector:
    // Firefox will not detach one that is deleted.
    compileAndLink(program, source)
    {
        const gl = this.gl;
        this.sources.push(source);
        for (const [stage, type] of [[ 'vertex', gl.VERTEX_SHADER ], [ 'fragment', gl.FRAGMENT_SHADER ]]) {
            const shader = gl.createShader(type);
            gl.shaderSource(shader, source[stage]);
            gl.compileShader(shader);
            if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS))
                return `the ${stage} shader does not compile:\n${gl.getShaderInfoLog(shader)}`;
            gl.attachShader(program, shader);
        }
        source.attributes.forEach((name, location) => gl.bindAttribLocation(program, location, name));
        gl.linkProgram(program);
        if (gl.getProgramParameter(program, gl.LINK_STATUS))
            return '';
        return `the program does not link:\n${gl.getProgramInfoLog(program)}`;
    }

    linkProgram(program, source)
    {
        for (const shader of this.gl.getAttachedShaders(program))
            this.gl.detachShader(program, shader);
        const log = this.compileAndLink(program, source);
        if (log)
            throw new Failure(`expected the program to build, but ${log}`, SYMPTOMS.build);
        return program;
    }

    buildProgram(source)
    {
        const key = source.vertex + source.fragment;
        this.sources.push(source);
        if (!this.programs.has(key))
            this.programs.set(key, this.linkProgram(this.gl.createProgram(), source));
        return this.programs.get(key);
    }

    tryBuild(source)
    {
        const program = this.gl.createProgram(), log = this.compileAndLink(program, source);
        this.gl.deleteProgram(program);
        return !log;
    }

    checkFramebuffer()
    {
        const status = this.gl.checkFramebufferStatus(this.gl.FRAMEBUFFER);
        if (status !== this.gl.FRAMEBUFFER_COMPLETE)
            throw new Failure(`expected a complete depth framebuffer, observed status 0x${status.toString(16)}`);
    }

    // -1 if the program has no such member.
    memberProperty(program, name, property)
    {
        const [index] = this.gl.getUniformIndices(program, [ name ]);
        return index === this.gl.INVALID_INDEX ? -1 : this.gl.getActiveUniforms(program, [ index ], property)[0];
    }

    storeMember(program, name, element, vectors, width, data)
    {
        const gl = this.gl, [ offset, arrayStride, matrixStride ] =
                                [ gl.UNIFORM_OFFSET, gl.UNIFORM_ARRAY_STRIDE, gl.UNIFORM_MATRIX_STRIDE ].map(
                                    property => this.memberProperty(program, name, property));
        if (offset < 0)
            throw new Failure(`expected ${name} to be an active uniform, observed none`);
        for (let i = 0; i < vectors; i++)
            gl.bufferSubData(gl.UNIFORM_BUFFER, offset + element * arrayStride + i * matrixStride, data, i * width,
                             width);
    }

    blockSize(program, name)
    {
        const index = this.gl.getUniformBlockIndex(program, name);
        return this.gl.getActiveUniformBlockParameter(program, index, this.gl.UNIFORM_BLOCK_DATA_SIZE);
    }

    samplerType(program, name)
    {
        return this.memberProperty(program, name, this.gl.UNIFORM_TYPE);
    }

    expectNoError()
    {
        const error = this.gl.getError();
        if (error)
            throw new Failure(`expected no GL error, observed 0x${error.toString(16)}`);
    }

    check(answer, low, high, text)
    {
        const observed = answer === null ? NaN : Number(answer);
        this.checks.push({right : observed >= low && observed <= high, text : `${text}, observed ${observed}`});
    }

    pixel(probe)
    {
        const cell = this.test.cell, x = probe % GRID_SIZE * cell, y = Math.floor(probe / GRID_SIZE) * cell;
        return this.frame.subarray(4 * (y * FRAME_SIZE + x), 4 * (y * FRAME_SIZE + x + 1));
    }

    isRight(probe)
    {
        const [, ...components] = this.test.legal[this.test.probes[probe]], pixel = this.pixel(probe);
        return components.every(
            (ranges, c) => ranges.some((low, i) => i % 2 === 0 && pixel[c] >= low && pixel[c] <= ranges[i + 1]));
    }

    // Sets `status`, as results.csv spells it, either `problem` or `wrongProbes`, and any `symptom`.
    run()
    {
        const start = performance.now(), gl = this.gl;
        const missing = gl ? this.test.extensions.find(name => !gl.getExtension(name)) : 'WebGL 2';
        if (missing && !(gl && gl.isContextLost())) // a lost context has no extensions
            return Object.assign(this, {status : 'Skip', problem : `needs ${missing}`, seconds : 0});
        try {
            this.test.run(gl, this);
            this.expectNoError();
            this.wrongProbes = [...this.test.probes.keys() ].filter(probe => !this.isRight(probe));
            if (this.checks.some(check => !check.right))
                this.symptom = SYMPTOMS.answer;
            else if (this.wrongProbes.length)
                this.symptom = SYMPTOMS.value;
            this.status = this.symptom ? 'Fail' : 'Pass';
        } catch (error) {
            const problem = error instanceof Failure ? error.message : String(error);
            Object.assign(this, {status : 'Fail', problem, symptom : error.symptom ?? 'an exception'});
        }
        if (gl.isContextLost())
            Object.assign(this, {status : 'Crash', problem : 'the browser lost the context', symptom : SYMPTOMS.crash});
        return Object.assign(this, {seconds : (performance.now() - start) / 1000});
    }
}

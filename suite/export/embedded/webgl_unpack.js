// Undoes compress_bytes().
function expand(packed, size)
{
    const bytes = new Uint8Array(size);
    let from = 0, to = 0;
    const number = () => {
        const byte = packed.charCodeAt(from++);
        return byte < 128 ? byte : byte - 128 + 128 * number();
    };
    while (from < packed.length) {
        for (let count = number(); count > 0; count--)
            bytes[to++] = packed.charCodeAt(from++);
        const end = to + number(), distance = number();
        for (; to < end; to++)
            bytes[to] = bytes[to - distance];
    }
    return bytes;
}

// Each case is two records: its script, and the arrays that the script reads in turn.
function* unpackCases(base64, size)
{
    const bytes = expand(atob(base64), size), view = new DataView(bytes.buffer);
    let at = 0;
    const record = () => {
        const start = at + 4;
        at = start + view.getUint32(at, true);
        return bytes.slice(start, at);
    };
    while (at < size) {
        const test = new Function('return ' + new TextDecoder().decode(record()))();
        test.arrays = record();
        yield test;
    }
}

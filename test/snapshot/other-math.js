// Loaded before the program, this stands in for another engine: Math's results are off by one in their last digit.
const INEXACT = ['sin', 'cos', 'tan', 'asin', 'acos', 'atan', 'atan2', 'tanh', 'exp', 'log', 'pow', 'cbrt', 'hypot'];
const number = new Float64Array(1);
const bits = new Uint32Array(number.buffer);
let nudged = 0;

for (const name of INEXACT) {
  const exact = Math[name];
  Math[name] = (...values) => {
    number[0] = exact(...values);
    // Every engine gets the likes of cos(0) and pow(2, 3) right.
    if (bits[0] === 0 || bits[0] === 0xffffffff) return number[0];
    bits[0] += bits[0] & 4 ? 1 : -1;
    nudged++;
    return number[0];
  };
}

process.on('exit', () => process.stderr.write(`nudged ${nudged}\n`));

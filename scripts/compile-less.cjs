// For `node --require`. The compiler, the linter, bundlers and jsdom are large programs that run briefly, and V8 spends
// nearly half of their processor time optimizing them. Without inlining it spends far less, and they run as fast.
// NODE_OPTIONS does not take this flag.
// eslint-disable-next-line @typescript-eslint/no-require-imports
require('node:v8').setFlagsFromString('--no-turbo-inlining');

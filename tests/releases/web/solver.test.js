import assert from 'node:assert/strict';

// EXAMPLE 1.1/docs/web.md:122
assert.ok(Math.abs(eye.y) < 0.05, `the eye is at ${eye.y}, and not on the floor`);

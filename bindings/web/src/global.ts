// What a classic script tag gets, as `Nearface`. three.js exists only as a module, so its adapter is not here.
export * from './index.js';
export * from './rapier/index.js';

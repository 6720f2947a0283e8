export { coreAccuracy } from '../../../../runners/accuracy/index.ts';

export { warnOfOffStage } from './off-stage.js';
export { upgradeCourseFile } from './upgrade.js';

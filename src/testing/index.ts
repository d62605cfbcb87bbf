export { createRng } from '../engine/rng';
export { createManualClock, type ManualClock } from './manual-clock';
export { poseHand, poseView, type HandPose, type ViewPose } from './pose';

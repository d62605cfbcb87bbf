import { runJob, type LabJob } from './lab-job';

onmessage = ({ data }: MessageEvent<LabJob>) => {
  for (const message of runJob(data)) if (message) postMessage(message);
};

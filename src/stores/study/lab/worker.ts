import { serveJob } from '../../runtime/job-steps';
import { runJob } from './job';

serveJob(runJob);

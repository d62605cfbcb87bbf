import { serveJob } from '../../runtime/job-steps';
import { runCoach } from './job';

serveJob(runCoach);

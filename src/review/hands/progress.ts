// A review reads on the caller's thread. It pauses now and then to report, and to hear of an abort.
import { checkControls } from '../../base/checks.js';

export interface ReviewProgress {
  /** Files are read first. Given prizes, push/fold spots are then solved. */
  stage: 'reading' | 'solving';
  /** How much of the stage is done, from 0 to 1. */
  done: number;
  /** The hands read so far. */
  hands: number;
}

export interface ReviewControls {
  onProgress?: (progress: ReviewProgress) => void;
  /** Aborting rejects with the signal's reason. */
  signal?: AbortSignal;
}

const MS_BETWEEN_PAUSES = 50;

export class ProgressReporter {
  private stage: ReviewProgress['stage'] = 'reading';
  private work = 0;
  private done = 0;
  private pausedAt = 0;

  constructor(
    private readonly controls: ReviewControls,
    private readonly hands: () => number,
  ) {
    checkControls(controls);
  }

  start(stage: ReviewProgress['stage'], work: number): void {
    this.stage = stage;
    this.work = work;
    this.done = 0;
    this.report(0);
  }

  async advance(work: number): Promise<void> {
    this.done += work;
    this.controls.signal?.throwIfAborted();
    if (Date.now() - this.pausedAt < MS_BETWEEN_PAUSES) return;
    await new Promise((resume) => setTimeout(resume, 0));
    this.report(Math.min(1, this.done / (this.work || 1)));
  }

  report(done: number): void {
    this.controls.signal?.throwIfAborted();
    this.controls.onProgress?.({ stage: this.stage, done, hands: this.hands() });
    this.pausedAt = Date.now();
  }
}

import fc from 'fast-check';

// Property tests draw the same cases on every run. FICHA_TEST_SEED explores others.
fc.configureGlobal({ seed: Number(process.env.FICHA_TEST_SEED ?? 1) });

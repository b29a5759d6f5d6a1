import type { ReactElement } from 'react';
import { PageHead } from '../../page/PageHead.js';

export const Page = (): ReactElement => <PageHead />;

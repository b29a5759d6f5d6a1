import type { ReactElement, ReactNode } from 'react';
import { Tab, TabList, TabPanel, Tabs as AriaTabs } from 'react-aria-components';
import { useLocale } from '../app/language.js';
import { useRemembered } from '../app/session.js';
import { classes } from './classes.js';

export interface TabEntry {
  id: string;
  label: string;
  /** Called only for the tab that is open. */
  content: () => ReactNode;
}

interface Props {
  tabs: (TabEntry | false | undefined)[];
  /** For a page that keeps the open tab itself, since it decides what is calculated. */
  open?: [id: string, choose: (id: string) => void];
  stale?: boolean;
}

/** What follows the answer and its picture. The open tab survives Back and reload. */
export function Tabs({ tabs, open, stale }: Props): ReactElement {
  const { say } = useLocale();
  const shown = tabs.filter((tab) => typeof tab === 'object');
  const remembered = useRemembered('tab', '');
  const [chosen, choose] = open ?? remembered;
  const current = shown.find(({ id }) => id === chosen) ?? shown[0];
  return (
    <AriaTabs
      className="card"
      selectedKey={current.id}
      onSelectionChange={(id) => choose(String(id))}
    >
      <TabList className="tab-list" aria-label={say('Details', 'Detalhes')}>
        {shown.map(({ id, label }) => (
          <Tab key={id} id={id}>
            {label}
          </Tab>
        ))}
      </TabList>
      <TabPanel key={current.id} id={current.id} className={classes('stack', stale && 'stale')}>
        {current.content()}
      </TabPanel>
    </AriaTabs>
  );
}

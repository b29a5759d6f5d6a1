import { useEffect, useState, type ReactElement } from 'react';
import type { Report } from '../../../src/i18n/report.js';
import { useLocale } from '../../app/language.js';
import { askOnce } from '../../calculator/client.js';
import { Blocks } from '../../views/Blocks.js';
import './tables.css';

export function Page(): ReactElement {
  const { say, language } = useLocale();
  const [report, setReport] = useState<Report>();
  useEffect(() => {
    void askOnce({ command: 'tables', language }).then((outcome) =>
      setReport(
        'answer' in outcome
          ? outcome.answer.report
          : { answer: outcome.problem.message, blocks: [] },
      ),
    );
  }, [language]);
  return (
    <div className="details" aria-busy={!report}>
      <div className="row spread">
        <p className="note">{report?.answer}</p>
        <button className="accent" onClick={() => print()}>
          {say('Print', 'Imprimir')}
        </button>
      </div>
      <div className="study-tables">
        {report && <Blocks blocks={report.blocks} name="tables" />}
      </div>
    </div>
  );
}

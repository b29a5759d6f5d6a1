import { useEffect, useState, type ReactElement } from 'react';
import { useLocale } from '../../app/language.js';
import './manual.css';

const FILES = import.meta.glob<string>(['../../../docs/*.md', '../../../README.md'], {
  import: 'default',
});

export function Page({ mode = 'README' }: { mode?: string }): ReactElement {
  const { say } = useLocale();
  const [html, setHtml] = useState('');
  useEffect(() => {
    const load = FILES[`../../../docs/${mode}.md`] ?? FILES['../../../README.md'];
    void load().then(setHtml);
  }, [mode]);
  return (
    <>
      <p className="note manual-note">
        {mode !== 'README' && <a href="#/manual">{say('Contents', 'Índice')}</a>}{' '}
        {say(
          'The examples use the command line. Each option is a field of the same page here.',
          'O manual está em inglês, com exemplos na linha de comando. Cada opção é um campo da página correspondente.',
        )}
      </p>
      {/* The project's own manual, turned into HTML when the app is built. */}
      <article className="panel manual" lang="en" dangerouslySetInnerHTML={{ __html: html }} />
    </>
  );
}

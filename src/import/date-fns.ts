// All that is used of date-fns. The build puts that much into this module, since the package has
// 5,000 files, and npm fails to install Ficha from git while it is still unpacking them.
export { enUS } from 'date-fns/locale/en-US';
export { ptBR } from 'date-fns/locale/pt-BR';
export { parse } from 'date-fns/parse';
export { parseISO } from 'date-fns/parseISO';

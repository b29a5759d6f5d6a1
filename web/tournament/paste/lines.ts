/** Whether pasted text has several lines or cells, and so cannot be meant for one field. */
export const isTable = (text: string): boolean => /[\n\t]/.test(text.trim());

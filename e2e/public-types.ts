// The package's exports as text, with every type that they reach written out field by field.
import ts from 'typescript';

const ENTRIES = {
  ficha: 'dist/index.d.ts',
  'ficha/import': 'dist/import.d.ts',
  'ficha/node': 'dist/node.d.ts',
};

export function publicTypes(): string {
  const program = ts.createProgram(Object.values(ENTRIES), {
    strict: true,
    module: ts.ModuleKind.NodeNext,
    target: ts.ScriptTarget.ES2023,
  });
  const checker = program.getTypeChecker();
  const named = new Map<ts.Type, string>();

  const isOurs = (symbol?: ts.Symbol): symbol is ts.Symbol =>
    symbol?.declarations?.some((node) => !node.getSourceFile().fileName.includes('node_modules')) ??
    false;

  function fields(type: ts.Type): string[] {
    const indexes = checker
      .getIndexInfosOfType(type)
      .map((index) => `[${show(index.keyType)}]: ${show(index.type)}`);
    const properties = type.getProperties().map((field) => {
      const optional = field.flags & ts.SymbolFlags.Optional;
      const shown = show(checker.getTypeOfSymbol(field));
      return optional
        ? `${field.name}?: ${shown.replace(/ \| undefined$/, '')}`
        : `${field.name}: ${shown}`;
    });
    return [...indexes, ...properties.sort()];
  }

  function signature(call: ts.Signature): string {
    const parameters = call.parameters.map(
      (one) => `${one.name}: ${show(checker.getTypeOfSymbol(one))}`,
    );
    return `(${parameters.join(', ')}) => ${show(call.getReturnType())}`;
  }

  function show(type: ts.Type): string {
    if (type.isUnion()) {
      const members = [...new Set(type.types.map(show))].sort();
      const last = members.filter((member) => member === 'undefined');
      return [...members.filter((member) => member !== 'undefined'), ...last]
        .join(' | ')
        .replace('false | true', 'boolean');
    }
    if (!(type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection)))
      return checker.typeToString(type);
    const inner = (type as ts.TypeReference).target
      ? checker.getTypeArguments(type as ts.TypeReference)
      : [];
    if (checker.isTupleType(type)) return `[${inner.map(show).join(', ')}]`;
    if (type.getCallSignatures().length > 0)
      return type.getCallSignatures().map(signature).join(' & ');
    const symbol = type.getSymbol();
    if (symbol && symbol.flags & (ts.SymbolFlags.Interface | ts.SymbolFlags.Class)) {
      const name = symbol.name + (inner.length > 0 ? `<${inner.map(show).join(', ')}>` : '');
      if (isOurs(symbol)) named.set(type, name);
      return name;
    }
    return `{ ${fields(type).join('; ')} }`;
  }

  const lines = Object.entries(ENTRIES).flatMap(([entry, file]) => {
    const module = checker.getSymbolAtLocation(
      program.getSourceFile(file) as ts.SourceFile,
    ) as ts.Symbol;
    const exports = checker.getExportsOfModule(module).map((symbol) => {
      const target =
        symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
      if (target.flags & (ts.SymbolFlags.Variable | ts.SymbolFlags.Function)) {
        return `${symbol.name}: ${show(checker.getTypeOfSymbol(target))}`;
      }
      const shown = show(checker.getDeclaredTypeOfSymbol(target));
      return `type ${symbol.name}${shown === symbol.name ? '' : ` = ${shown}`}`;
    });
    return [`# ${entry}`, ...exports.sort(), ''];
  });
  const shapes: string[] = [];
  // The map grows as fields reach more types, and the loop goes on to those.
  for (const [type, name] of named) shapes.push([name, ...fields(type)].join('\n  '));
  return `${[...lines, '# Shapes', ...shapes.sort()].join('\n')}\n`;
}

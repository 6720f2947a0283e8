import * as parser from 'wasmparser';

/** An instruction of a function's body. `start` and `end` are positions in the module. */
export interface Operation {
  name: string;
  start: number;
  end: number;
  function: number;
  immediates: parser.IOperatorInformation;
}

/** In type codes. */
export interface FunctionType {
  parameters: number[];
  results: number[];
}

export interface WasmFunction extends FunctionType {
  /** Only in a traced module. */
  name?: string;
  locals: { count: number; type: number }[];
  /** Indexes in `operations`. */
  first: number;
  last: number;
}

/** Function numbers are right only if it imports nothing. */
export interface ParsedModule {
  bytes: Uint8Array;
  /** Where the contents of each are. */
  sections: { id: number; start: number; end: number }[];
  types: FunctionType[];
  importCount: number;
  memoryPages: number;
  functions: WasmFunction[];
  operations: Operation[];
  exports: Map<string, number>;
  /** Where exports and tables name a function: the number ends at `end`. */
  references: { function: number; end: number }[];
}

export const pageBytes = 65536;

export const sectionIds = { custom: 0, type: 1, import: 2, function: 3, export: 7, code: 10, data: 11 };

// The library declares its enumerations const, so a bundler cannot see their members. They exist at run time.
const stateNames = (parser as unknown as { BinaryReaderState: Record<number, string> }).BinaryReaderState;
const decoder = new TextDecoder();

/** The library reads one byte of a call's table number. LLVM 19 pads that number to five, as in its C library. */
function skipPadding(reader: parser.BinaryReader, bytes: Uint8Array): void {
  while (bytes[reader.position - 1] === 0x80) (reader as unknown as { readUint8(): number }).readUint8();
}

export function parseModule(bytes: Uint8Array): ParsedModule {
  const reader = new parser.BinaryReader();
  reader.setData(new Uint8Array(bytes).buffer, 0, bytes.length);
  const module: ParsedModule = {
    bytes,
    sections: [],
    types: [],
    importCount: 0,
    memoryPages: 0,
    functions: [],
    operations: [],
    exports: new Map(),
    references: [],
  };
  const { sections, types, functions, operations, references } = module;
  let current = -1;
  for (let start = 0; reader.read(); start = reader.position) {
    const end = reader.position;
    switch (stateNames[reader.state]) {
      case 'ERROR':
        throw reader.error;
      case 'BEGIN_SECTION':
        sections.push({ id: (reader.result as parser.ISectionInformation).id, start: end, end });
        break;
      case 'END_SECTION':
        sections[sections.length - 1].end = end;
        break;
      case 'TYPE_SECTION_ENTRY': {
        const { params = [], returns = [] } = reader.result as parser.ITypeEntry;
        types.push({ parameters: params.map(({ code }) => code), results: returns.map(({ code }) => code) });
        break;
      }
      case 'IMPORT_SECTION_ENTRY':
        module.importCount++;
        break;
      case 'MEMORY_SECTION_ENTRY':
        module.memoryPages = (reader.result as parser.IMemoryType).limits.initial;
        break;
      case 'FUNCTION_SECTION_ENTRY': {
        const type = types[(reader.result as parser.IFunctionEntry).typeIndex];
        functions.push({ ...type, locals: [], first: 0, last: 0 });
        break;
      }
      case 'EXPORT_SECTION_ENTRY': {
        const { field, kind, index } = reader.result as parser.IExportEntry;
        if (kind !== 0) break;
        module.exports.set(decoder.decode(field), index);
        references.push({ function: index, end });
        break;
      }
      case 'INIT_EXPRESSION_OPERATOR': {
        const { funcIndex } = reader.result as parser.IOperatorInformation;
        if (funcIndex !== undefined) references.push({ function: funcIndex, end });
        break;
      }
      case 'BEGIN_FUNCTION_BODY': {
        const { locals } = reader.result as parser.IFunctionInformation;
        functions[++current].first = operations.length;
        functions[current].locals = locals.map(({ count, type }) => ({ count, type: type.code }));
        break;
      }
      case 'CODE_OPERATOR': {
        const immediates = reader.result as parser.IOperatorInformation;
        functions[current].last = operations.length;
        const name = parser.OperatorCodeNames[immediates.code];
        if (name === 'call_indirect') skipPadding(reader, bytes);
        operations.push({ name, start, end: reader.position, function: current, immediates });
        break;
      }
      case 'NAME_SECTION_ENTRY': {
        const { type, names } = reader.result as parser.IFunctionNameEntry;
        if (type === 1 && module.importCount === 0)
          for (const { index, name } of names) functions[index].name = decoder.decode(name);
        break;
      }
    }
  }
  return module;
}

export {
  any,
  array,
  boolean,
  check,
  custom,
  excludes,
  fallback,
  function,
  getDotPath,
  instance,
  integer,
  is,
  literal,
  looseObject,
  maxLength,
  maxValue,
  minLength,
  minValue,
  nonEmpty,
  nullable,
  nullish,
  number,
  object,
  objectWithRest,
  omit,
  optional,
  parse,
  parseJson,
  parser,
  picklist,
  pipe,
  record,
  regex,
  safeInteger,
  safeParse,
  strictObject,
  string,
  transform,
  tuple,
  tupleWithRest,
  undefined,
  union,
  unknown,
  variant,
} from "valibot";

/**
 * @template [Input=unknown], [Output=Input]
 * @typedef {import("valibot").GenericSchema<Input, Output>} GenericSchema
 */
/**
 * @template {GenericSchema} Schema
 * @typedef {import("valibot").InferInput<Schema>} InferInput
 */
/**
 * @template {GenericSchema} Schema
 * @typedef {import("valibot").InferOutput<Schema>} InferOutput
 */
/** @typedef {import("valibot").ObjectEntries} ObjectEntries */

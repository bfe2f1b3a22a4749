export { FAILSAFE_SCHEMA, load, mapTag, seqTag, strTag } from "js-yaml";

export {
  ERR_ENCRYPTED,
  ERR_UNSAFE_FILENAME,
  Uint8ArrayReader,
  ZipReader,
} from "@zip.js/zip.js/lib/zip-core-custom.js";

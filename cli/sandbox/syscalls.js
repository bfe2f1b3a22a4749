// The system calls that a program in bubblewrap may not make, as a filter for the kernel (seccomp).

import { constants } from "node:os";

const { EPERM, ENOSYS } = constants.errno;
const { SIGCONT, SIGSTOP } = constants.signals;
/** The call does nothing, and says that it has worked. */
const IGNORED = 0;
const CLONE_NEWUSER = 0x1000_0000;
const F_SETSIG = 10;
const PR_SET_PDEATHSIG = 1;

/**
 * @typedef {object} Rule
 * @property {[x64: number, arm64: number]} call Its numbers.
 * @property {number} gives An error's number.
 * @property {{ argument: number, mask: number, is: number }} [when]
 */

/** @type {(call: Rule["call"], gives: number, argument: number, is: number, mask?: number) => Rule} */
const when = (call, gives, argument, is, mask = 0xffff_ffff) => ({
  call,
  gives,
  when: { argument, mask, is },
});
/** @type {(call: Rule["call"], argument: number) => Rule[]} */
const sending = (call, argument) =>
  [SIGCONT, SIGSTOP].map((signal) => when(call, IGNORED, argument, signal));
/** @type {(call: Rule["call"]) => Rule} Libraries take another way if a kernel lacks a call. */
const missing = (call) => ({ call, gives: ENOSYS });

/** @type {Rule[]} */
const RULES = [
  // A bot is stopped as one process group, which it can neither leave nor wake.
  { call: [112, 157], gives: IGNORED }, // setsid
  { call: [109, 154], gives: IGNORED }, // setpgid
  ...sending([62, 129], 1), // kill
  ...sending([200, 130], 1), // tkill
  ...sending([234, 131], 2), // tgkill
  ...sending([129, 138], 1), // rt_sigqueueinfo
  ...sending([297, 240], 2), // rt_tgsigqueueinfo
  ...sending([424, 424], 1), // pidfd_send_signal
  // With these, the kernel would send the signal for it.
  missing([222, 107]), // timer_create
  missing([240, 180]), // mq_open
  missing([101, 117]), // ptrace
  missing([425, 425]), // io_uring_setup
  when([72, 25], EPERM, 1, F_SETSIG), // fcntl
  when([157, 167], IGNORED, 0, PR_SET_PDEATHSIG), // prctl
  when([56, 220], EPERM, 0, SIGCONT, 0xff), // clone
  // Memory that belongs to no process, and so would not be counted.
  missing([319, 279]), // memfd_create
  missing([447, 447]), // memfd_secret
  missing([29, 194]), // shmget
  missing([68, 186]), // msgget
  missing([64, 190]), // semget
  // In a user namespace of its own, it could mount a disk without a limit.
  when([56, 220], EPERM, 0, CLONE_NEWUSER, CLONE_NEWUSER), // clone
  when([272, 97], EPERM, 0, CLONE_NEWUSER, CLONE_NEWUSER), // unshare
  missing([435, 435]), // clone3
  // No namespace hides the teacher's keyring.
  missing([248, 217]), // add_key
  missing([249, 218]), // request_key
  missing([250, 219]), // keyctl
];

/** For each processor, its place in a rule's `call`, and the kernel's name for it. */
const PROCESSORS = new Map([
  ["x64", { column: 0, name: 0xc000_003e }],
  ["arm64", { column: 1, name: 0xc000_00b7 }],
]);
/** From here on, the numbers are those of x32. */
const FOREIGN_CALLS = 0x4000_0000;

// The instructions of classic BPF: a code, how many to skip if true and if false, and a value.
/** @typedef {[code: number, ifTrue: number, ifFalse: number, value: number]} Instruction */
/** @type {(offset: number) => Instruction} */
const load = (offset) => [0x20, 0, 0, offset];
/** @type {(mask: number) => Instruction} */
const and = (mask) => [0x54, 0, 0, mask];
/** @type {(value: number, count: number) => Instruction} */
const skipUnless = (value, count) => [0x15, 0, count, value];
/** @type {(value: number) => Instruction} */
const skipIf = (value) => [0x15, 1, 0, value];
/** @type {(value: number) => Instruction} */
const skipIfBelow = (value) => [0x35, 0, 1, value];
/** @type {(errno: number) => Instruction} */
const refuse = (errno) => [0x06, 0, 0, 0x0005_0000 + errno];
/** @type {Instruction} */
const ALLOW = [0x06, 0, 0, 0x7fff_0000];
/** Where the kernel puts what it knows of a call. */
const AT = { call: 0, processor: 4, arguments: 16 };

/** There is none for other processors. */
export function syscallFilter() {
  const processor = PROCESSORS.get(process.arch);
  if (!processor) return undefined;
  const program = [load(AT.processor), skipIf(processor.name), refuse(ENOSYS)];
  program.push(load(AT.call), skipIfBelow(FOREIGN_CALLS), refuse(ENOSYS));
  for (const { call, gives, when } of RULES) {
    const test = when
      ? [load(AT.arguments + 8 * when.argument), and(when.mask), skipUnless(when.is, 1)]
      : [];
    const body = [...test, refuse(gives), ...(when ? [load(AT.call)] : [])];
    program.push(skipUnless(call[processor.column] ?? 0, body.length), ...body);
  }
  program.push(ALLOW);
  const bytes = Buffer.alloc(8 * program.length);
  for (const [index, [code, ifTrue, ifFalse, value]] of program.entries()) {
    bytes.writeUInt16LE(code, 8 * index);
    bytes.set([ifTrue, ifFalse], 8 * index + 2);
    bytes.writeUInt32LE(value, 8 * index + 4);
  }
  return bytes;
}

/** Every kind of JavaScript value. It refers to nothing outside, so it can be sent into a page. */
export function oddValues() {
  const throws = () => {
    throw new Error("thrown by the argument");
  };
  const cyclic = {};
  cyclic.size = cyclic;
  const revoked = Proxy.revocable([], {});
  revoked.revoke();
  const getters = ["size", "seed", "length", "toJSON"].map((name) => [
    name,
    { get: throws, enumerable: true },
  ]);
  return [
    ...[
      undefined,
      null,
      true,
      0,
      -0,
      1,
      -1,
      1.5,
      2 ** 32,
      2 ** 53,
      Number.NaN,
      Number.POSITIVE_INFINITY,
      1n,
      Symbol("s"),
    ],
    ...[
      "",
      "\0",
      "\ud800",
      "é".repeat(20_000),
      "x".repeat(2 ** 26),
      Object("uno"),
      throws,
      new Date(0),
      /x/,
    ],
    ...[
      {},
      [],
      [[]],
      ["\ud800"],
      Array(2 ** 32 - 1),
      new Map([["size", 3]]),
      new Uint8Array(3),
      Object.create(null),
      cyclic,
    ],
    ...[
      { ["k".repeat(2 ** 20)]: 1 },
      { seed: 1n },
      { deck: [Symbol("s")] },
      { __wbg_ptr: 8 },
      Promise.resolve(),
    ],
    Object.defineProperties({}, Object.fromEntries(getters)),
    new Proxy({}, { get: throws, ownKeys: throws, getPrototypeOf: throws, has: throws }),
    new Proxy([], { get: throws }),
    revoked.proxy,
  ];
}

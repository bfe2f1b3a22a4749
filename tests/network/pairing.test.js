// Real browsers pair over real WebRTC.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { decodeQR } from "qr/decode.js";
import {
  answer,
  device,
  devicesTest,
  enter,
  finishPairing,
  launch,
  onlyWatch,
  openLobby,
  ownCode,
  pair,
  playOn,
  press,
  sees,
  startPairing,
  until,
} from "../support/devices.js";
import { letPass } from "../support/held-timers.js";
import { scratch } from "../support/scratch.js";

const WIDTH = 640;
const HEIGHT = 480;

/** The page's QR code as a camera sees it: small, askew, and in dull light. */
async function photoOf(page) {
  const picture = await (await page.waitForSelector(".qr")).screenshot({ encoding: "base64" });
  const greys = await page.evaluate(
    async (data, width, height) => {
      const bytes = Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));
      const canvas = new OffscreenCanvas(width, height).getContext("2d");
      canvas.fillStyle = "#555";
      canvas.fillRect(0, 0, width, height);
      canvas.setTransform(0.98, 0.16, -0.12, 0.95, 190, 60);
      canvas.filter = "blur(0.6px) contrast(0.6)";
      canvas.drawImage(await createImageBitmap(new Blob([bytes])), 0, 0, 320, 320);
      return [
        ...canvas.getImageData(0, 0, width, height).data.filter((_, index) => index % 4 === 0),
      ];
    },
    picture,
    WIDTH,
    HEIGHT,
  );
  return Buffer.from(greys);
}

const film = join(scratch, "camera.y4m");

/** In place, since the camera keeps the file open. */
function showToCamera(greys, flag) {
  const header = Buffer.from(`YUV4MPEG2 W${WIDTH} H${HEIGHT} F10:1 Ip A1:1 C420jpeg\nFRAME\n`);
  writeFileSync(film, Buffer.concat([header, greys, Buffer.alloc(greys.length / 2, 128)]), {
    flag,
  });
}

showToCamera(Buffer.alloc(WIDTH * HEIGHT, 90), "w");
const CAMERA = [
  "--use-fake-ui-for-media-stream",
  "--use-fake-device-for-media-stream",
  `--use-file-for-fake-video-capture=${film}`,
];
const browsers = { chromium: await launch("chromium"), firefox: await launch("firefox") };

devicesTest("Chromium and Firefox pair in either role, and play", async () => {
  for (const hostsBrowser of Object.values(browsers)) {
    const host = await device(hostsBrowser);
    await openLobby(host, "tic-tac-toe");
    await onlyWatch(host);
    const guests = [];
    for (const [name, browser] of Object.entries(browsers)) {
      guests.push(await device(browser));
      await pair(host, guests.at(-1), name);
    }
    await press(host, "Start the game");
    assert.deepEqual(await Promise.all(guests.map((guest) => playOn(guest))), ["0", "0"]);
  }
});

devicesTest("both codes are read from a camera's picture, and both screens stay on", async () => {
  const host = await device(await launch("chromium", CAMERA));
  const guest = await device(browsers.chromium);
  for (const page of [host, guest]) {
    await page.evaluateOnNewDocument(() => {
      navigator.wakeLock.request = async (type) => {
        self.lock = type;
        return { released: false, release() {} };
      };
    });
  }
  await host.setViewport({ width: 390, height: 760 });
  await openLobby(host, "tic-tac-toe");
  await startPairing(host);
  await ownCode(host);
  const edges = await host.$$eval(".qr, video", (all) =>
    all.map((each) => each.getBoundingClientRect().bottom),
  );
  assert.deepEqual(
    edges.map((bottom) => bottom > 0 && bottom < 760),
    [true, true],
    `${edges}`,
  );
  const data = Buffer.from([...(await photoOf(host))].flatMap((grey) => [grey, grey, grey, 255]));
  await answer(
    guest,
    decodeQR({ width: WIDTH, height: HEIGHT, data }, { timeLimit: Infinity }),
    "Ada",
  );
  for (const page of [host, guest]) assert.equal(await page.evaluate(() => lock), "screen");
  const camera = await host.evaluateHandle(() => document.querySelector("video").srcObject);
  showToCamera(await photoOf(guest), "r+");
  await finishPairing(host);
  await sees(host, "2 here: Ada");
  assert.equal(await camera.evaluate((stream) => stream.active), false);
});

devicesTest(
  "a wrong code is named, and a guest who has gone gets an explanation and a new invitation",
  async () => {
    const host = await device(browsers.chromium);
    const guest = await device(browsers.chromium);
    await openLobby(host, "tic-tac-toe");
    await startPairing(host);
    const invitation = await ownCode(host);
    const code = await answer(guest, invitation, "Ada");
    await guest.close();
    for (const [text, message] of [
      ["hello", "no code of Spieltisch"],
      [invitation, "That is an invitation"],
      [code.slice(0, -5), "cut or changed"],
      [`Here it is: ${code} Bye`, "The code is read"],
    ]) {
      await enter(host, "[name=other-code]", text, true);
      await sees(host, message);
    }
    await until(host, letPass, 20_000);
    await sees(host, "one Wi-Fi or hotspot, without a VPN");
    await until(
      host,
      (old) => (document.querySelector("[name=own-code]")?.value ?? old) !== old,
      invitation,
    );
    await enter(host, "[name=other-code]", code, true);
    await sees(host, "answers an earlier invitation");
  },
);

devicesTest(
  "a guest without an address is offered the camera, and one whose code is never read is told",
  async () => {
    const host = await device(browsers.chromium);
    const guest = await device(browsers.chromium);
    await guest.evaluateOnNewDocument(() => {
      // As on a network without a gateway.
      let hasCamera = false;
      navigator.mediaDevices.getUserMedia = async () => {
        hasCamera = true;
        return new MediaStream();
      };
      const { get } = Object.getOwnPropertyDescriptor(
        RTCPeerConnection.prototype,
        "localDescription",
      );
      Object.defineProperty(RTCPeerConnection.prototype, "localDescription", {
        get() {
          return hasCamera ? get.call(this) : { sdp: "" };
        },
      });
    });
    await openLobby(host, "tic-tac-toe");
    await startPairing(host);
    await guest.goto(await ownCode(host));
    await enter(guest, "[autocomplete=nickname]", "Ada", true);
    await press(guest, "Allow the camera and go on");
    await sees(guest, "An invitation works for one guest.");
    await until(guest, letPass, 300_000);
    await sees(guest, "Somebody else may have used that invitation.");
  },
);

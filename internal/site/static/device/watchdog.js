/**
 * Calls back once nothing has happened for some seconds. It counts ticks and not the clock,
 * so that the time for which a phone slept is not held against whatever it watches.
 */
export class Watchdog {
  #silence = 0;
  #ticker;

  /**
   * @param {number} seconds
   * @param {() => void} giveUp
   */
  constructor(seconds, giveUp) {
    this.#ticker = setInterval(() => {
      if (++this.#silence < seconds) return;
      this.stop();
      giveUp();
    }, 1000);
  }

  /** Notes a sign of life. */
  feed() {
    this.#silence = 0;
  }

  stop() {
    clearInterval(this.#ticker);
  }
}

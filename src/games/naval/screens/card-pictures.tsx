// The pictures on the cards of Naval Battle's page.

export default {};

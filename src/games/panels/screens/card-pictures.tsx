// The pictures on the cards of SameGame's page.

export default {};

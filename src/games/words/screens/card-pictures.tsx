// The pictures on the cards of Hidden Words's page.

export default {};

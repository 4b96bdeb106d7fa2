package problem

import "github.com/gridlab/gridlab/internal/i18n"

// Modelled is a problem that can be solved wrongly in the ways that people do.
type Modelled interface {
	Mistakes() []Mistake
	// Mistaken returns what a program that makes just these slips would print.
	Mistaken(c Case, slips Slips) string
}

// Mistake is one thing that people get wrong.
type Mistake struct {
	ID    string    // stays the same from release to release
	AsIf  i18n.Text // completes "your program answers as if …"
	Hint  i18n.Text // what to look for, short of the solution
	Forms int       // in how many slightly different ways it can be made
	Fatal bool      // it ends the program, so answers cannot tell of it
}

// Slip is a mistake in one of its forms, which count from 1.
type Slip struct {
	ID   string
	Form int
}

// Slips are the slips of one imagined program.
type Slips []Slip

// Form returns the form in which a mistake is made, or 0 if it is not.
func (slips Slips) Form(id string) int {
	for _, slip := range slips {
		if slip.ID == id {
			return slip.Form
		}
	}
	return 0
}

// Has reports whether a mistake is made.
func (slips Slips) Has(id string) bool { return slips.Form(id) > 0 }

// Slips returns every form of the mistake.
func (m Mistake) Slips() (slips Slips) {
	for form := range max(m.Forms, 1) {
		slips = append(slips, Slip{m.ID, form + 1})
	}
	return slips
}

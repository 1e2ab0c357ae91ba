package fight_test

import (
	"errors"
	"go/doc"
	"go/format"
	"go/parser"
	"go/token"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// otherGame returns the files of another module, as the manual gives them.
func otherGame(t *testing.T) map[string]string {
	t.Helper()
	manual, err := os.ReadFile("../../docs/architecture.md")
	if err != nil {
		t.Fatal(err)
	}
	files := map[string]string{}
	for _, m := range regexp.MustCompile("(?s)`mygame/(\\S+)`:\\s+```\\w*\n(.*?)```").FindAllStringSubmatch(string(manual), -1) {
		files[m[1]] = m[2]
	}
	return files
}

// exampleProgram returns the package's example, and its code as a main package.
func exampleProgram(t *testing.T) (*doc.Example, string) {
	t.Helper()
	positions := token.NewFileSet()
	file, err := parser.ParseFile(positions, "example_test.go", nil, parser.ParseComments)
	if err != nil {
		t.Fatal(err)
	}
	example := doc.Examples(file)[0]
	var program strings.Builder
	if err := format.Node(&program, positions, example.Play); err != nil {
		t.Fatal(err)
	}
	return example, program.String()
}

func TestTheManualShowsTheExample(t *testing.T) {
	files := otherGame(t)
	example, program := exampleProgram(t)
	if diff := cmp.Diff(program, files["main.go"]); diff != "" {
		t.Errorf("docs/architecture.md has another main.go:\n%s", diff)
	}
	_, requirements, _ := strings.Cut(strings.ReplaceAll(example.Doc, "\t", ""), ":\n\n")
	if !strings.Contains(requirements, "replace") || !strings.HasSuffix(files["go.mod"], requirements) {
		t.Errorf("the go.mod of docs/architecture.md does not end in the example's lines:\n%s", requirements)
	}
}

func TestTheExampleRunsAsAModuleOfItsOwn(t *testing.T) {
	files, dir := otherGame(t), t.TempDir()
	clone, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	files["go.mod"] = strings.Replace(files["go.mod"], "../outnumbered", strconv.Quote(clone), 1)

	// Our sums and -mod=mod stand in for go mod tidy, which needs the network.
	sums, err := os.ReadFile(filepath.Join(clone, "go.sum"))
	files["go.sum"] = string(sums)
	for name, text := range files {
		err = errors.Join(err, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644))
	}
	if err != nil {
		t.Fatal(err)
	}
	var complaints strings.Builder
	run := exec.CommandContext(t.Context(), "go", "run", "-mod=mod", ".")
	run.Dir, run.Env, run.Stderr = dir, append(os.Environ(), "GOPROXY=off", "GOWORK=off"), &complaints
	printed, err := run.Output()
	if example, _ := exampleProgram(t); err != nil || string(printed) != example.Output {
		t.Errorf("it prints %q; want %q\n%v\n%s", printed, example.Output, err, &complaints)
	}
}

//! What a program's compiled classes declare, and what their methods call.

use serde::Deserialize;

pub const CONSTRUCTOR: &str = "<init>";

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Class {
    /// As its language knows it, such as `edu.cs.Game$Player`.
    pub name: String,
    pub parent: String,
    pub interfaces: Vec<String>,
    /// The name of its source file, without a folder.
    pub file: String,
    pub is_abstract: bool,
    /// From Java 25 on, `main` need not be static or take arguments.
    pub allows_any_main: bool,
    pub fields: Vec<Member>,
    pub methods: Vec<Member>,
}

impl Class {
    /// A Python file, with its functions.
    pub fn is_module(&self) -> bool {
        self.parent.is_empty()
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Member {
    pub name: String,
    pub is_private: bool,
    pub is_static: bool,
    pub is_final: bool,
    /// It only returns a field.
    pub is_getter: bool,
    /// The type of a Java field, such as `Player[]`.
    pub kind: String,
    /// Java's types, such as `Player[]`. Python has only their names.
    pub parameters: Vec<String>,
    pub calls: Vec<Call>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Call {
    /// Empty in Python, where only running it would tell.
    pub class: String,
    pub name: String,
    /// In Python, it is looked up on a variable or a field, and not on `self`.
    pub is_on_data: bool,
}

/// `Player` of `edu.cs.Game$Player`.
pub fn simple_name(class: &str) -> &str {
    class.rsplit(['.', '$']).next().unwrap_or(class)
}

/// Case and underscores do not count, so that `isEmpty` is also `is_empty`.
pub fn is_same_name(one: &str, other: &str) -> bool {
    // Python calls the private `__sort` of a class `_Queue__sort`.
    let letters = |name: &str| {
        let own = name.trim_end_matches('_').rsplit("__").next().unwrap_or(name);
        own.replace('_', "").to_lowercase()
    };
    letters(one) == letters(other)
}

/// No sheet names its getters, so `getRank` and `getPlayerRanking` both do for `getRanking`.
fn is_same_getter(own: &str, wanted: &str) -> bool {
    let root = wanted.strip_prefix("get").and_then(|rest| rest.get(..4));
    own.starts_with("get") && root.is_some_and(|root| own.contains(root))
}

#[derive(Default)]
pub struct Classes(pub Vec<Class>);

impl Classes {
    /// By its whole name, or else its simple one. One at the top level comes before a nested one.
    pub fn named(&self, name: &str) -> Option<&Class> {
        let alike = self.0.iter().filter(|class| is_same_name(simple_name(&class.name), name));
        self.exactly(name).or_else(|| alike.min_by_key(|class| class.name.contains('$')))
    }

    fn exactly(&self, name: &str) -> Option<&Class> {
        self.0.iter().find(|class| class.name == name)
    }

    /// The class, and those of the student's that it extends.
    pub fn lineage<'a>(&'a self, class: &'a Class) -> impl Iterator<Item = &'a Class> {
        std::iter::successors(Some(class), |class| self.exactly(&class.parent)).take(self.0.len())
    }

    /// Whether Java's static fields could carry anything over from one run to the next.
    pub fn have_state(&self) -> bool {
        let mut fields = self.0.iter().flat_map(|class| &class.fields);
        fields.any(|field| field.is_static && !field.is_final)
            || self.all_methods().any(|(_, method)| method.name == "<clinit>")
    }

    /// Python's calls have only a name, which may be that of a method of the student's.
    pub fn may_own(&self, call: &Call) -> bool {
        call.class.is_empty() && self.all_methods().any(|(_, method)| method.name == call.name)
    }

    pub fn all_methods(&self) -> impl Iterator<Item = (&Class, &Member)> {
        self.0.iter().flat_map(|class| class.methods.iter().map(move |method| (class, method)))
    }

    /// Its own and inherited methods of this name, each with the class that declares it.
    pub fn methods<'a>(&'a self, class: &str, name: &str) -> Vec<(&'a Class, &'a Member)> {
        let lineage = self.named(class).into_iter().flat_map(|class| self.lineage(class));
        let all = lineage.flat_map(|class| class.methods.iter().map(move |method| (class, method)));
        let (same, others): (Vec<_>, Vec<_>) =
            all.partition(|(_, method)| is_same_name(&method.name, name));
        if same.is_empty() {
            others.into_iter().filter(|(_, own)| is_same_getter(&own.name, name)).collect()
        } else {
            same
        }
    }

    /// The methods of this name, and all of the student's that they call, however indirectly.
    pub fn reached_from<'a>(&'a self, class: &str, name: &str) -> Vec<(&'a Class, &'a Member)> {
        let mut reached = self.methods(class, name);
        let mut next = 0;
        while let Some(&(_, caller)) = reached.get(next) {
            for call in &caller.calls {
                let is_unknown = call.class.is_empty() || call.class == "java.lang.Comparable";
                let owners = self.0.iter().filter(|class| is_unknown || class.name == call.class);
                for callee in owners.flat_map(|owner| self.methods(&owner.name, &call.name)) {
                    if !reached.iter().any(|known| std::ptr::eq(known.1, callee.1)) {
                        reached.push(callee);
                    }
                }
            }
            next += 1;
        }
        reached
    }

    /// Whether `java` would run it.
    pub fn has_main(&self, class: &Class) -> bool {
        let starts = |(_, main): &(_, &Member)| {
            let takes_words = main.parameters == ["String[]"];
            let is_classic = main.is_static && takes_words;
            let is_modern = class.allows_any_main
                && (takes_words || main.parameters.is_empty())
                && (main.is_static || !class.is_abstract);
            main.name == "main" && !main.is_private && (is_classic || is_modern)
        };
        self.methods(&class.name, "main").iter().any(starts)
    }
}
